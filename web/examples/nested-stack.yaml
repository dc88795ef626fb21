# Each team gets a stack of its own inside this one.
# In Graph, open Team to see what it holds.
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Teams:
    Type: Number
    MinValue: 1
    MaxValue: 5
    Default: 2
Resources:
  Vpc:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: 10.0.0.0/16
  Team:
    Type: ALIYUN::ROS::Stack
    Count: !Ref Teams
    Properties:
      # The child sees only what is passed here.
      Parameters:
        VpcId: !Ref Vpc
        Cidr: !Sub 10.0.${ALIYUN::Index}.0/24
      TemplateBody:
        ROSTemplateFormatVersion: '2015-09-01'
        Parameters:
          VpcId: {Type: String}
          Cidr: {Type: String}
        Resources:
          Subnet:
            Type: ALIYUN::ECS::VSwitch
            Properties:
              VpcId: !Ref VpcId
              ZoneId: cn-hangzhou-h
              CidrBlock: !Ref Cidr
          Server:
            Type: ALIYUN::ECS::Instance
            Properties:
              VSwitchId: !Ref Subnet
              ImageId: ubuntu_22
              InstanceType: ecs.g7.large
        Outputs:
          Address:
            Value: !GetAtt Server.PrivateIp
Outputs:
  Addresses:
    # Preview shows each child's own output here.
    Value: !GetAtt Team.Outputs.Address
