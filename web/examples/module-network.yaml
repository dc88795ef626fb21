# A module is written like any template.
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Zone:
    Type: String
    Default: cn-hangzhou-i
Resources:
  Vpc:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: 10.0.0.0/16
  Subnet:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      VpcId: !Ref Vpc
      ZoneId: !Ref Zone
      CidrBlock: 10.0.1.0/24
# Its user reads these with GetAtt.
Outputs:
  SubnetId:
    Value: !Ref Subnet
