# The name of a counted resource means all
# of its instances. Web[0] names just one.
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Count: 3
    Properties:
      ImageId: ubuntu_22
      InstanceType: ecs.g7.large
  Balancer:
    Type: ALIYUN::SLB::LoadBalancer
    Properties:
      LoadBalancerSpec: slb.s1.small
  Backends:
    Type: ALIYUN::SLB::BackendServerAttachment
    Properties:
      LoadBalancerId: !Ref Balancer
      # Becomes a list of three Refs.
      BackendServerList: !Ref Web
  WarmUp:
    Type: ALIYUN::ROS::Sleep
    # Becomes a list of three names.
    DependsOn: Web
    Properties:
      CreateDuration: 10
Outputs:
  Addresses:
    Value: !GetAtt Web.PrivateIp
  FirstServer:
    # Fn::Sub can only take a single instance.
    Value: !Sub http://${Web[0].PrivateIp}/
