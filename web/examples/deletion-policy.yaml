# A retained resource leaves the stack but keeps
# running. In Simulate, create the stack, delete
# it, and see what is left.
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  DiskPolicy:
    Type: String
    AllowedValues: [Delete, Retain]
    Default: Delete
Resources:
  Backups:
    Type: ALIYUN::OSS::Bucket
    DeletionPolicy: Retain
    Properties:
      BucketName: example-shop-backups
  Data:
    Type: ALIYUN::ECS::Disk
    # A parameter is the only expression allowed.
    DeletionPolicy: !Ref DiskPolicy
    Properties:
      ZoneId: cn-hangzhou-h
      Size: 100
  # With no policy, these two are deleted.
  Server:
    Type: ALIYUN::ECS::Instance
    DependsOn: Backups
    Properties:
      ZoneId: cn-hangzhou-h
      ImageId: ubuntu_22
      InstanceType: ecs.g7.large
  Mount:
    Type: ALIYUN::ECS::DiskAttachment
    Properties:
      InstanceId: !Ref Server
      DiskId: !Ref Data
      DeleteWithInstance: false
