package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// sources is what each package says, before they are merged.
type sources struct {
	// cdk is current. diagrams dates from 2024, and spec from 2022.
	cdk, diagrams, spec map[string]*resourceType
	// validator has every type's name, but no properties.
	validator map[string]*resourceType
	pickers   []byte
	// date is the day that the newest CDK package was built.
	date string
}

func readSources(folder string) (*sources, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	s := &sources{cdk: map[string]*resourceType{}}
	for _, entry := range entries {
		if err := s.read(filepath.Join(folder, entry.Name())); err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
	}
	if len(s.cdk) == 0 || len(s.spec) == 0 || len(s.diagrams) == 0 || len(s.validator) == 0 {
		return nil, fmt.Errorf("%s lacks ros-cdk-*, iac-code or ros-cdk-spec", folder)
	}
	return s, nil
}

func (s *sources) read(archivePath string) error {
	content, err := os.ReadFile(archivePath)
	if err != nil {
		return err
	}
	files, built, err := unpack(content)
	if err != nil {
		return err
	}
	switch name := filepath.Base(archivePath); {
	case strings.Contains(name, "ros-cdk-spec"):
		s.spec = readSpec(files["package/spec/specification.json"])
	case strings.HasPrefix(name, "iac_code"):
		const data = "iac_code/tools/cloud/aliyun/ros_validation/data/"
		s.validator = readValidator(files[data+"ros_resource_value_specs.json"], files[data+"ros_official_resource_index.json"])
		s.pickers = readPickers(files[data+"ros_association_property_specs.json"])
		s.diagrams = readDiagrams(files["iac_code/pipeline/engine/architecture_metas/config.json"])
	default:
		s.date = max(s.date, built.Format(time.DateOnly))
		return s.readCDKPackage(files)
	}
	return nil
}

// readCDKPackage reads the npm package that a Python one carries.
func (s *sources) readCDKPackage(outer map[string]string) error {
	for name, content := range outer {
		if !strings.HasSuffix(name, ".jsii.tgz") {
			continue
		}
		files, _, err := unpack([]byte(content))
		if err != nil {
			return err
		}
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if stem, found := strings.CutSuffix(name, ".generated.js"); found {
				if err := readCDK(files[name], files[stem+".generated.d.ts"], s.cdk); err != nil {
					return fmt.Errorf("%s: %w", name, err)
				}
			}
		}
	}
	return nil
}

// unpack reads the data files of a zip or a gzipped tar, and the time of the newest.
func unpack(archive []byte) (files map[string]string, newest time.Time, err error) {
	files = map[string]string{}
	keep := func(name string, modified time.Time, content io.Reader) error {
		if modified.After(newest) {
			newest = modified
		}
		if !slices.Contains([]string{".json", ".tgz"}, path.Ext(name)) && !strings.Contains(name, ".generated.") {
			return nil
		}
		data, err := io.ReadAll(content)
		files[name] = string(data)
		return err
	}
	if zipped, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive))); err == nil {
		for _, file := range zipped.File {
			content, err := file.Open()
			if err == nil {
				err = keep(file.Name, file.Modified, content)
			}
			if err != nil {
				return nil, newest, err
			}
		}
		return files, newest, nil
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, newest, err
	}
	for entries := tar.NewReader(unzipped); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return files, newest, nil
		}
		if err == nil {
			err = keep(header.Name, header.ModTime, entries)
		}
		if err != nil {
			return nil, newest, err
		}
	}
}
