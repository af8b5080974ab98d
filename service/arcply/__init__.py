"""Arcply solves game trees and constraint problems."""
