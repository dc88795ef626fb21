package architecture

// resource is a node that will be created, or a block of Terraform.
type resource struct {
	class
	properties
	name, resourceType string
	// label is shown in place of the name, if there is one.
	label string
	// declaration is the same for all instances of a counted resource.
	declaration string
	// provider is set for a Terraform block that has one of its own, which mostly means another region.
	provider  string
	undecided bool
	signs     []Sign
	uses      []use

	// vpc and vswitch hold it. One that spans VSwitches has only a vpc.
	vpc, vswitch *resource
	located      bool
}

// properties reads the first of some properties that a resource has. They go by their names in ROS.
type properties interface {
	// text gives a value that is short, known and no secret, or "".
	text(names ...string) string
	outsider(names ...string) outsider
}

const longestText = 64

// outsider is something that a template names but does not create: a zone, or an existing network.
type outsider struct {
	// key is the same wherever the same one is meant, and empty if there is none.
	key string
	// source is the parameter or attribute that gives it, and value what that comes to, if known.
	source, value string
}

// use is a reference to one resource, or to all instances of a counted one.
type use struct {
	targets []*resource
	// attribute is empty for a Ref.
	attribute string
	// inText means that it is in a script or a description, where it says nothing of structure.
	inText bool
}
