//go:build integration

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// checkovTemplate has a bucket without access logs, which fails checkov's check CKV_AWS_18. The preset reorders the
// bucket's keys, joins the bucket's last two lines, and adds a blank line below the bucket.
const checkovTemplate = `Resources:
  Logs:
    Properties:
      BucketName: 'logs'
    DeletionPolicy: Retain
    Type: AWS::S3::Bucket
    Metadata:
      Owner:
        Ref: AWS::StackName
  Alarms:
    Type: AWS::SNS::Topic
`

// withSkipAtEveryLine returns variants of checkovTemplate, keyed by file name. Each variant has one checkov:skip
// comment, either at the end of a line or on a new line below it.
func withSkipAtEveryLine() map[string]string {
	const skip = "# checkov:skip=CKV_AWS_18:this is the log bucket"
	lines := strings.Split(strings.TrimSuffix(checkovTemplate, "\n"), "\n")
	versions := map[string]string{}
	for i, line := range lines {
		for place, added := range map[string]string{
			"at-end-of":    " " + skip,
			"below":        "\n    " + skip,
			"deeper-below": "\n      " + skip,
		} {
			edited := slices.Clone(lines)
			edited[i] = line + added
			versions[fmt.Sprintf("%s-line-%d.yaml", place, i+1)] = strings.Join(edited, "\n") + "\n"
		}
	}
	return versions
}

// skippedByCheckov returns the files below dir in which checkov skips CKV_AWS_18.
func skippedByCheckov(t *testing.T, dir string) map[string]bool {
	t.Helper()
	program, err := filepath.Abs("../../.ci/tools/checkov/bin/checkov")
	must(t, err)
	cmd := command(t, dir, program, "--directory", ".", "--framework", "cloudformation", "--check", "CKV_AWS_18",
		"--output", "json", "--soft-fail", "--skip-download")
	// Even with --skip-download, checkov would check the network for a newer version of itself.
	cmd.Env = append(os.Environ(), "CKV_SKIP_PACKAGE_UPDATE_CHECK=true")
	stdout, _ := run(t, 0, cmd)
	var report struct {
		Results struct {
			Skipped []struct {
				File string `json:"file_path"`
			} `json:"skipped_checks"`
		}
	}
	must(t, json.Unmarshal([]byte(stdout), &report))
	skipped := map[string]bool{}
	for _, check := range report.Results.Skipped {
		skipped[strings.TrimPrefix(check.File, "/")] = true
	}
	return skipped
}

func TestCheckovSkipsTheSameChecksAfterFormatting(t *testing.T) {
	// checkov takes seconds to start, so a single run scans both the "before" and the "after" folder.
	versions := withSkipAtEveryLine()
	files := map[string]string{"after/.cfnfmt.yaml": "preset: 2027\n"}
	for name, template := range versions {
		files[path.Join("before", name)], files[path.Join("after", name)] = template, template
	}
	dir := folderWith(t, files)
	run(t, 0, command(t, dir, "cfnfmt", "-w", "after"))

	skipped := skippedByCheckov(t, dir)
	if len(skipped) == 0 || len(skipped) == 2*len(versions) {
		t.Fatalf("checkov skips the check in %d files, but should honour some of the comments only", len(skipped))
	}
	for name, template := range versions {
		formatted := read(t, dir, "after", name)
		if formatted == template {
			t.Errorf("%s was not formatted", name)
		}
		if before, after := skipped[path.Join("before", name)], skipped[path.Join("after", name)]; before != after {
			t.Errorf("%s: skipped is %t before and %t after:\n%s", name, before, after, formatted)
		}
	}
}
