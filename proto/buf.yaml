version: v2
lint:
  use: [STANDARD, COMMENTS]
  # Each enum is wrapped in a message of its own, so that its values need no prefix in JSON.
  except: [ENUM_VALUE_PREFIX]
  enum_zero_value_suffix: UNSPECIFIED
  ignore: [google]
breaking:
  use: [FILE, FIELD_NO_DELETE_UNLESS_NAME_RESERVED, FIELD_NO_DELETE_UNLESS_NUMBER_RESERVED]
  # A field may go only with its upgrade step in CHANGELOG.md, and nothing may take its place.
  # The released protos named no Go package, so no program depends on one.
  except: [FIELD_NO_DELETE, FILE_SAME_GO_PACKAGE]
