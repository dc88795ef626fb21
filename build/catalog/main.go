// Command catalog writes the engine's table of resource types. It keeps only the facts in
// spec/specification.json of the npm package @alicloud/ros-cdk-spec (by Alibaba Cloud,
// Apache-2.0), and applies corrections.go. From the repository's root:
//
//	npm pack @alicloud/ros-cdk-spec@1.0.13 --pack-destination /tmp
//	tar -xzf /tmp/alicloud-ros-cdk-spec-1.0.13.tgz -C /tmp
//	go run ./build/catalog /tmp/package/spec/specification.json
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

const outputPath = "core/internal/catalog/types.jsonl"

type resourceType struct {
	Properties map[string]property
	Attributes map[string]struct{}
}

type property struct {
	PrimitiveType, Type     string
	Required, UpdateAllowed bool
	Default                 any

	updateUnknown bool
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./build/catalog path/to/specification.json")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(path string) error {
	specification, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	table, err := generate(specification, known)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(outputPath, table, 0o644)
}

func generate(specification []byte, fixes []correction) ([]byte, error) {
	var parsed struct{ ResourceTypes map[string]resourceType }
	if err := json.Unmarshal(specification, &parsed); err != nil {
		return nil, err
	}
	types := parsed.ResourceTypes
	if len(types) == 0 {
		return nil, errors.New("it has no ResourceTypes")
	}
	for _, fix := range fixes {
		if err := fix.apply(types); err != nil {
			return nil, fmt.Errorf("the correction of %s no longer applies: %w", fix.name, err)
		}
	}
	var table bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(types)) {
		properties := map[string]string{}
		for key, p := range types[name].Properties {
			properties[key] = p.facts()
		}
		attributes := slices.AppendSeq([]string{}, maps.Keys(types[name].Attributes))
		slices.Sort(attributes)
		if err := json.NewEncoder(&table).Encode([]any{name, properties, attributes}); err != nil {
			return nil, err
		}
	}
	return table.Bytes(), nil
}

// facts is the property's kind and marks, as package catalog reads them.
func (p property) facts() string {
	kind, marks := p.PrimitiveType, ""
	if p.Type == "List" {
		kind = "List"
	} else if p.Type != "" {
		kind = "Map" // or the name of a structure
	}
	// The service fills in a default before it looks for what is missing.
	if p.Required && p.Default == nil {
		marks += "r"
	}
	if p.UpdateAllowed {
		marks += "u"
	}
	if p.updateUnknown {
		marks += "?"
	}
	return strings.TrimSpace(kind + " " + marks)
}
