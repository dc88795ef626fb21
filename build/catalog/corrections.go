package main

import (
	"errors"
	"fmt"
)

// correction brings one type up to date where its age would cause a false warning.
type correction struct {
	name string
	// isNew adds the type, by name only.
	isNew bool
	// optional lists properties that are no longer required.
	optional []string
	// properties maps each new property to its kind.
	properties map[string]string
	attributes []string
}

// known has what official templates (aliyun/ros-templates) leave out, and what they use that is within
// three edits of another name. Old spellings such as SystemDisk_Category and VPCId are not here,
// since suggesting the current one is sound advice.
var known = []correction{
	{name: "ALIYUN::AMQP::Instance", optional: []string{"InstanceType", "MaxTps", "QueueCapacity", "StorageSize"}},
	{name: "ALIYUN::CDN::DomainConfig", optional: []string{"Functions"}, properties: map[string]string{"FunctionList": "List"}},
	{name: "ALIYUN::ECS::InstanceGroup", properties: map[string]string{"InternetMaxBandwidthIn": "Integer", "MinAmount": "Integer"}},
	{name: "ALIYUN::GPDB::DBInstance", optional: []string{"DBInstanceClass", "DBInstanceGroupCount"}},
	{name: "ALIYUN::KAFKA::Instance", optional: []string{"DiskSize", "DiskType", "TopicQuota"}},
	{name: "ALIYUN::POLARDB::DBCluster", properties: map[string]string{"ProxyType": "String"}},

	// From the service's documentation.
	{name: "ALIYUN::ROS::WaitCondition", attributes: []string{"LastData", "LastErrorData", "JoinedLastErrorData"}},

	{name: "ALIYUN::DCDN::Domain", isNew: true},
	{name: "ALIYUN::DTS::Instance", isNew: true},
	{name: "ALIYUN::DTS::SynchronizationJob2", isNew: true},
	{name: "ALIYUN::ECS::EIP", isNew: true},
	{name: "ALIYUN::FC::Application", isNew: true},
	{name: "ALIYUN::KMS::Instance", isNew: true},
	{name: "ALIYUN::PAI::Service", isNew: true},
	{name: "ALIYUN::PolarDBX::Account", isNew: true},
	{name: "ALIYUN::ROCKETMQ5::Instance", isNew: true},
	{name: "ALIYUN::ROCKETMQ5::Topic", isNew: true},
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
