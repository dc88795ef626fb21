# Net is a module, whose source is in the second tab.
# It makes no stack of its own: its resources join
# this one, as Net.Vpc and Net.Subnet.
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Net:
    Type: MODULE::Shop::Base::Network
    Version: v1
    # These set the module's parameters.
    Properties:
      Zone: cn-hangzhou-h
  Server:
    Type: ALIYUN::ECS::Instance
    Properties:
      VSwitchId: !GetAtt Net.SubnetId
      ImageId: ubuntu_22
      InstanceType: ecs.g7.large
