package config

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// The file that a linked configuration extends may be beside the link or beside its target, so creating either file
// changes the configuration.
func TestALinkedFileDependsOnBothPlacesOfItsBase(t *testing.T) {
	shared, sharedErr := fsys.PlaceOf(t.TempDir())
	team, teamErr := fsys.PlaceOf(t.TempDir())
	policy := shared.Child("policy.yaml").Real
	if err := errors.Join(sharedErr, teamErr, os.WriteFile(policy, []byte("extends: base.yaml"), 0o644)); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(policy, team.Child(FileName).Real); err != nil {
		t.Skip("cannot make a link:", err)
	}
	r := NewResolver(Options{})
	_, err := r.Style(team.Child("t.yaml"))
	want := []string{policy, filepath.Join(shared.Real, "base.yaml"), filepath.Join(team.Real, "base.yaml")}
	if err == nil || !slices.Equal(r.Files(), want) {
		t.Errorf("got %v, and the files %q", err, r.Files())
	}
}
