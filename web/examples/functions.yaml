# The Resolved view computes all that can be known
# before deployment. Click a value to see why.
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Network:
    Type: String
    Default: 10.20.0.0/16
  Zones:
    Type: CommaDelimitedList
    Default: cn-hangzhou-h,cn-hangzhou-i
  Settings:
    Type: Json
    Default: {team: shop, ports: [80, 443]}
Resources:
  Vpc:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: !Ref Network
      VpcName: !GetJsonValue [team, !Ref Settings]
  Subnet:
    Type: ALIYUN::ECS::VSwitch
    Count: 2
    Properties:
      # An ID exists only later, so this Ref stays.
      VpcId: !Ref Vpc
      ZoneId: !Select [!Ref ALIYUN::Index, !Ref Zones]
      # Two blocks with 8 host bits each.
      CidrBlock: !Select
        - !Ref ALIYUN::Index
        - !Cidr [!Ref Network, 2, 8]
Outputs:
  Addresses:
    Value: !Calculate
      - '{0} * (256 - 4)'
      - 0
      - [!Length {Ref: Zones}]
  Ports:
    Value: !ListMerge
      - [22]
      - !Select [ports, !Ref Settings]
  Prefix:
    Value: !Select [0, !Split [/, !Ref Network]]
  Summary:
    # The known part is filled in.
    Value: !Sub ${Vpc} covers ${Network}
