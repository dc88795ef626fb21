package main

import (
	"errors"
	"fmt"
)

// correction brings one type up to date where its age would cause a false warning.
type correction struct {
	name string
	// isNew adds the type itself.
	isNew bool
	// optional lists properties that are no longer required.
	optional []string
	// properties maps each new property to its kind.
	properties map[string]string
	attributes []string
}

var known = []correction{
	{name: "ALIYUN::ROS::WaitCondition", attributes: []string{"LastData", "LastErrorData", "JoinedLastErrorData"}},
}

// apply refuses a correction that changes nothing, so that the list shrinks as the source catches up.
func (c correction) apply(types map[string]resourceType) error {
	t, exists := types[c.name]
	if exists && c.isNew {
		return errors.New("the type is there already")
	}
	if !exists && !c.isNew {
		return errors.New("there is no such type")
	}
	if c.isNew {
		t = resourceType{map[string]property{}, map[string]struct{}{}}
		types[c.name] = t
	}
	for _, name := range c.optional {
		p := t.Properties[name]
		if !p.Required {
			return fmt.Errorf("%s is not required", name)
		}
		p.Required = false
		t.Properties[name] = p
	}
	for name, kind := range c.properties {
		if _, exists := t.Properties[name]; exists {
			return fmt.Errorf("the property %s is there already", name)
		}
		t.Properties[name] = property{PrimitiveType: kind, updateUnknown: true}
	}
	for _, name := range c.attributes {
		if _, exists := t.Attributes[name]; exists {
			return fmt.Errorf("the attribute %s is there already", name)
		}
		t.Attributes[name] = struct{}{}
	}
	return nil
}
