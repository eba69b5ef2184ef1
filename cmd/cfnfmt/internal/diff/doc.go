// Package diff shows the changes that cfnfmt makes to a file, character by character or as a unified diff.
//
// [Narrow] compares an old and a new text, and returns small edits for only the parts that differ (narrow.go and
// tokens.go). The language server sends these edits to the editor, so that the cursor stays where it is.
//
// [Unified] builds on Narrow to print the diff of a whole file (unified.go). It works in four steps:
//
//  1. offsets.go splits each finding into small edits, and converts offsets between raw bytes and decoded text.
//  2. lines.go turns those edits into ranges of changed lines.
//  3. moves.go splits those ranges further if keys were reordered, so that only the moved lines are shown.
//  4. printer.go writes the ranges as hunks.
//
// Unified starts from the findings because they already say where the two versions differ. A general diff algorithm
// that searched the whole file would take quadratic time, or its result would depend on a timeout.
//
// [Meaning] prints the diff of "-compare -d" with the same printer (meaning.go).
package diff
