package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"slices"
)

// documentationPatterns are the glob patterns for the documentation that goes into an archive. They match the README
// and every file that can be reached from it through links, so that no link is broken in the unpacked archive.
var documentationPatterns = []string{"README.md", "CHANGELOG.md", "docs/*.*", "testdata/README.md"}

// packArchive returns a .tar.gz or .zip file with the program, the documentation and the third-party licences.
func packArchive(b build) (file, error) {
	manual, err := readMatching(".", documentationPatterns...)
	if err != nil {
		return file{}, err
	}
	extension, pack := archiveFormat(b.platform.goos)
	name := fmt.Sprintf("cfnfmt_%s_%s_%s%s", b.version, b.platform.goos, b.platform.goarch, extension)
	archive, err := pack(slices.Concat([]file{b.program}, manual, inFolder("licenses", b.licences...)))
	return regularFile(name, archive), err
}

// archiveFormat returns the archive format that the operating system goos can open without additional software.
func archiveFormat(goos string) (extension string, pack func([]file) ([]byte, error)) {
	if goos == "windows" {
		return ".zip", packZip
	}
	return ".tar.gz", packTar
}

func packTar(files []file) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	w := tar.NewWriter(compressor)
	for _, f := range files {
		header := &tar.Header{Name: f.name, Mode: int64(f.mode), Size: int64(len(f.content)), ModTime: fixedModTime}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), compressor.Close())
	return out.Bytes(), err
}

func packZip(files []file) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: fixedModTime}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}
