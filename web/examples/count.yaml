# Count turns one declaration into several
# resources: Disk[0], Disk[1] and Disk[2].
# Try 1, 0 and 301 for DiskCount.
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  DiskCount:
    Type: Number
    Default: 3
Resources:
  Disk:
    Type: ALIYUN::ECS::Disk
    Count: !Ref DiskCount
    Properties:
      ZoneId: cn-hangzhou-h
      DiskCategory: cloud_essd
      Size: 40
      # ALIYUN::Index is 0, 1, 2, ...
      DiskName: !Sub data-${ALIYUN::Index}
Outputs:
  DiskIds:
    # A list, with one ID for each instance.
    Value: !Ref Disk
