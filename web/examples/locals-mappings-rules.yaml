# Set Env to prod, and a rule objects until
# Nodes is at least 2.
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Env:
    Type: String
    AllowedValues: [test, prod]
    Default: test
  Nodes:
    Type: Number
    MinValue: 1
    Default: 1
# Tables of plain data.
Mappings:
  Sizes:
    test: {Server: ecs.e-c1m1.large, Disk: 40}
    prod: {Server: ecs.g7.xlarge, Disk: 200}
# Names for expressions, to read with Ref.
Locals:
  Prefix:
    Value: !Join ['-', [shop, !Ref Env]]
  CommonTags:
    Value:
      - {Key: app, Value: !Ref Prefix}
# Checks that involve several parameters.
Rules:
  ProdIsRedundant:
    RuleCondition: !Equals [!Ref Env, prod]
    Assertions:
      - Assert:
          Fn::Not: !Equals [!Ref Nodes, 1]
        AssertDescription: prod needs two nodes or more.
Resources:
  Node:
    Type: ALIYUN::ECS::Instance
    Count: !Ref Nodes
    Properties:
      ImageId: ubuntu_22
      InstanceName: !Join
        - '-'
        - [!Ref Prefix, !Ref ALIYUN::Index]
      InstanceType: !FindInMap [Sizes, !Ref Env, Server]
      SystemDiskSize: !FindInMap [Sizes, !Ref Env, Disk]
      Tags: !Ref CommonTags
