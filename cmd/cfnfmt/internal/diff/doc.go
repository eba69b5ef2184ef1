// Package diff shows the changes that cfnfmt makes to a file, character by character or as a unified diff.
//
// [Narrow] compares an old and a new text, and returns small edits for only the parts that differ. The language server
// sends these edits to the editor, so that the cursor stays where it is.
//
// [Unified] prints the diff of a whole file, and [Meaning] prints the diff of "-compare -d".
package diff
