package diag

// Code names a kind of finding. Codes are released: they never change, with the language or otherwise.
type Code string

// The codes, in alphabetical order. Each comment is the code's entry in docs/problems.md: its
// severities, what it means, and an indented example that a test runs.
const (
	CountNameCollision Code = "count-name-collision"

	CountRename Code = "count-rename"

	CountedInOutputList Code = "counted-in-output-list"

	DependencyCycle Code = "dependency-cycle"

	DependsOnNestedList Code = "depends-on-nested-list"

	DoubtfulArguments Code = "doubtful-arguments"

	DuplicateKey Code = "duplicate-key"

	ExcludedReference Code = "excluded-reference"

	FunctionNotAllowed Code = "function-not-allowed"

	IndexOutsideCount Code = "index-outside-count"

	InternalError Code = "internal-error"

	// Warning. A nested stack has no template, or a call in place of its TemplateBody.
	//
	//	Resources:
	//	  Kid: {Type: ALIYUN::ROS::Stack}
	InvalidChildTemplate Code = "invalid-child-template"

	InvalidCount Code = "invalid-count"

	InvalidDeletionPolicy Code = "invalid-deletion-policy"

	InvalidDependsOn Code = "invalid-depends-on"

	// Warning. A part of the console's form has a shape that the console does not read.
	//
	//	Metadata: {ALIYUN::ROS::Interface: {Hidden: Size}}
	InvalidForm Code = "invalid-form"

	InvalidArguments Code = "invalid-function-arguments"

	// Error or warning. A supplied module cannot be flattened, gives a name that is taken, or is read without naming an output.
	InvalidModule Code = "invalid-module"

	InvalidParameter Code = "invalid-parameter"

	InvalidParameterValue Code = "invalid-parameter-value"

	// Error. A parameters file is neither a map of values nor a list of ParameterKey and ParameterValue pairs.
	InvalidParametersFile Code = "invalid-parameters-file"

	InvalidProperty Code = "invalid-property"

	// Warning. A value, or a parameter's Default or allowed value, is not one that its property takes: it is not
	// among the allowed values, or breaks a range, a length or a pattern.
	//
	//	Resources: {Ip: {Type: ALIYUN::VPC::EIP, Properties: {InternetChargeType: Monthly}}}
	InvalidPropertyValue Code = "invalid-property-value"

	InvalidRequest Code = "invalid-request"

	InvalidResource Code = "invalid-resource"

	InvalidScenario Code = "invalid-scenario"

	// Error. A file given as a schema does not hold replies of GetResourceType.
	InvalidSchema Code = "invalid-schema"

	InvalidTemplate Code = "invalid-template"

	LateSignal Code = "late-signal"

	LimitExceeded Code = "limit-exceeded"

	ListForOneValue Code = "list-for-one-value"

	// Warning. A full-width colon, a curly quote or an unusual space is where YAML's own would be, and became part of the text. Retype it.
	//
	//	Description: “Web servers”
	LookalikeCharacter Code = "lookalike-character"

	MalformedPattern Code = "malformed-pattern"

	MissingParameter Code = "missing-parameter"

	MissingProperty Code = "missing-property"

	MissingWorkspace Code = "missing-workspace"

	ModuleVersion Code = "module-version"

	MoreFindings Code = "more-findings"

	NeedsReplacement Code = "needs-replacement"

	NestedLocals Code = "nested-locals"

	// Warning. A supplied template or module contains itself, or they nest more than five deep.
	NestingTooDeep Code = "nesting-too-deep"

	NeverEqual Code = "never-equal"

	NoSignalSender Code = "no-signal-sender"

	// Warning. In a plan: a parameter or an output loses its NoEcho, so the service shows its value.
	NoEchoRemoved Code = "noecho-removed"

	NotACall Code = "not-a-call"

	// Info. A resource was not checked, because the catalog has only its type's name or could not be loaded.
	//
	//	Resources: {It: {Type: ALIYUN::BSS::SavingsPlanInstance}}
	NotChecked Code = "not-checked"

	NotComputed Code = "not-computed"

	NotOfAList Code = "not-of-a-list"

	// Info. A security group lets every address reach port 22 or 3389.
	//
	//	Resources: {In: {Type: ALIYUN::ECS::SecurityGroupIngress, Properties: {IpProtocol: tcp, PortRange: 22/22, SourceCidrIp: 0.0.0.0/0}}}
	OpenPort Code = "open-port"

	OutputFailed Code = "output-failed"

	// Warning. A VSwitch's CIDR block is not inside that of its VPC.
	//
	//	Resources:
	//	  Net: {Type: ALIYUN::ECS::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
	//	  Web: {Type: ALIYUN::ECS::VSwitch, Properties: {VpcId: !Ref Net, ZoneId: a, CidrBlock: 10.1.0.0/24}}
	OutsideVPC Code = "outside-vpc"

	// Warning. Two VSwitches of one VPC share addresses.
	//
	//	Resources: {Web: {Type: ALIYUN::ECS::VSwitch, Count: 2, Properties: {VpcId: vpc-1, ZoneId: a, CidrBlock: 10.1.0.0/24}}}
	OverlappingBlocks Code = "overlapping-blocks"

	PatternNotChecked Code = "pattern-not-checked"

	PlaceholderOutsideSub Code = "placeholder-outside-sub"

	// Warning. In a plan: more may change than is listed, because of a Transform, a Count that is not known, or an edited
	// condition or mapping that cannot be evaluated.
	PlanIncomplete Code = "plan-incomplete"

	// Warning. In a plan or an update: a resource is removed, and one with the same type and properties is added. ROS
	// matches resources by name, so it deletes the old one.
	ResourceRename Code = "resource-rename"

	// Info. Only an older schema lists the property. The service may still take it.
	//
	//	Resources: {Net: {Type: ALIYUN::ECS::VPC, Properties: {SecondaryCidrBlock: 10.1.0.0/16}}}
	RetiredProperty Code = "retired-property"

	RuleViolated Code = "rule-violated"

	SameSignalID Code = "same-signal-id"

	// Warning. An output that is not NoEcho shows a NoEcho parameter.
	//
	//	Parameters: {Word: {Type: String, NoEcho: true}}
	//	Outputs: {Login: {Value: !Ref Word}}
	SecretInOutput Code = "secret-in-output"

	SenderWaits Code = "sender-waits"

	StackIDInLocal Code = "stack-id-in-local"

	Syntax Code = "syntax"

	// Warning. A Terraform module declares one address twice.
	//
	//	Transform: Aliyun::Terraform-v1.5
	//	Workspace:
	//	  main.tf: variable "zone" {}
	//	  variables.tf: variable "zone" {}
	TerraformDuplicate Code = "terraform-duplicate"

	// Warning. A call of a local Terraform module does not fit it: the folder is missing, a variable or
	// output does not exist, or a variable without a default is not set.
	//
	//	Transform: Aliyun::Terraform-v1.5
	//	Workspace:
	//	  main.tf: module "net" { source = "./net" }
	//	  net/main.tf: variable "cidr" {}
	TerraformModule Code = "terraform-module"

	// Warning. The program that reads Terraform files could not be downloaded. The next edit tries again.
	TerraformNotRead Code = "terraform-not-read"

	// Warning. A Terraform file is not valid HCL. Only the first error of each file is shown.
	//
	//	Transform: Aliyun::Terraform-v1.5
	//	Workspace:
	//	  main.tf: resource "alicloud_vpc" "main" {
	TerraformSyntax Code = "terraform-syntax"

	// Warning. A Terraform expression reads a variable, local, resource, data source or module that its
	// folder does not declare.
	//
	//	Transform: Aliyun::Terraform-v1.5
	//	Workspace:
	//	  main.tf: output "id" { value = alicloud_vpc.main.id }
	TerraformUndeclared Code = "terraform-undeclared"

	TooManyResources Code = "too-many-resources"

	TransformNotSimulated Code = "transform-not-simulated"

	UndeclaredParameter Code = "undeclared-parameter"

	UndocumentedFunction Code = "undocumented-function"

	UnknownAttribute Code = "unknown-attribute"

	UnknownCondition Code = "unknown-condition"

	// Warning. A key of the console's form is misspelled or misplaced, and so has no effect.
	//
	//	Metadata: {ALIYUN::ROS::Interface: {ParameterGroup: []}}
	UnknownFormKey Code = "unknown-form-key"

	// Warning. A group, Hidden or a rule of the console's form names something that is not declared.
	//
	//	Metadata: {ALIYUN::ROS::Interface: {Hidden: [Size]}}
	UnknownFormName Code = "unknown-form-name"

	UnknownFunction Code = "unknown-function"

	UnknownKey Code = "unknown-key"

	// Warning. A nested stack or a module has no output of this name.
	//
	//	Resources:
	//	  Kid:
	//	    Type: ALIYUN::ROS::Stack
	//	    Properties:
	//	      TemplateBody: {ROSTemplateFormatVersion: '2015-09-01', Outputs: {Name: {Value: a}}}
	//	Outputs:
	//	  Name: {Value: !GetAtt Kid.Outputs.Nmae}
	UnknownOutput Code = "unknown-output"

	UnknownProperty Code = "unknown-property"

	UnknownReference Code = "unknown-reference"

	UnknownType Code = "unknown-type"

	UnquotedText Code = "unquoted-text"

	// Info. Nothing uses a condition.
	//
	//	Conditions: {IsLive: true}
	//	Outputs: {One: {Value: 1}}
	UnusedCondition Code = "unused-condition"

	UnusedConstraint Code = "unused-constraint"

	UnusedDuration Code = "unused-duration"

	UnusedFailure Code = "unused-failure"

	// Info. Nothing reads a mapping.
	//
	//	Mappings: {Sizes: {test: {Disk: 40}}}
	//	Outputs: {One: {Value: 1}}
	UnusedMapping Code = "unused-mapping"

	// Info. In a simulation: disableRollback is set on an update, which always rolls back.
	UnusedOption Code = "unused-option"

	// Info. Neither the template nor a rule of its form reads a parameter.
	//
	//	Parameters: {Size: {Type: Number}}
	//	Outputs: {One: {Value: 1}}
	UnusedParameter Code = "unused-parameter"

	// Info. The parameters can be combined in more ways than one check may try.
	VariantsNotTried Code = "variants-not-tried"

	WrappedBoolean Code = "wrapped-boolean"

	// Warning. A property is given the ID of another kind of resource than it takes.
	//
	//	Resources: {Guard: {Type: ALIYUN::ECS::SecurityGroup, Properties: {VpcId: vsw-1}}}
	WrongID Code = "wrong-id"

	// Warning. A property or a function is given a value of a kind that it does not take, even if the value is not known yet.
	//
	//	Resources: {Net: {Type: ALIYUN::ECS::VPC, Properties: {EnableIpv6: maybe}}}
	WrongKind Code = "wrong-kind"
)
