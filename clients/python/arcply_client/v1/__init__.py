"""Generated messages and stubs of `arcply.v1`. Run `make generate`."""
