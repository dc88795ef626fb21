package main

import "encoding/json"

// The values of resourceType.Source, which is empty for a type of the current CDK.
const (
	older    = "older"
	nameOnly = "name"
)

// resourceType is a reply of the service's GetResourceType, so that the engine reads the catalog and
// the user's own replies alike. The fields between ResourceType and Properties are our additions.
type resourceType struct {
	ResourceType string
	Source       string `json:",omitempty"`
	// Page ends the address of the vendor's page.
	Page string `json:",omitempty"`
	// Ref is the type of what Ref gives, and IDAttribute the attribute that gives the same.
	Ref         string `json:",omitempty"`
	IDAttribute string `json:",omitempty"`
	Properties  schema
	Attributes  schema
}

// schema has a mapping's keys, or a list's items under "*".
type schema map[string]*property

const item = "*"

// property also describes an attribute. The fields from Retired on are our additions.
type property struct {
	Type          string       `json:",omitempty"`
	Required      bool         `json:",omitempty"`
	UpdateAllowed *bool        `json:",omitempty"`
	Constraints   []constraint `json:",omitempty"`
	Schema        schema       `json:",omitempty"`
	Retired       bool         `json:",omitempty"`
	// RelatedTo lists the types whose ID this is.
	RelatedTo []string `json:",omitempty"`
	// Usual lists values that are known to work, and WasClosed says that an older schema allowed no others.
	Usual     []string `json:",omitempty"`
	WasClosed bool     `json:",omitempty"`

	hasDefault bool
}

type constraint struct {
	AllowedValues  json.RawMessage `json:",omitempty"`
	AllowedPattern string          `json:",omitempty"`
	Range, Length  *bounds         `json:",omitempty"`
}

type bounds struct {
	Min, Max json.Number `json:",omitempty"`
}

// keys looks through a list to the keys of its items.
func (p *property) keys() schema {
	if items := p.Schema[item]; items != nil {
		return items.Schema
	}
	return p.Schema
}
