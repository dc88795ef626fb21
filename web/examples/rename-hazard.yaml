# Adding Count renames Data to Data[0], so an
# update deletes the disk and makes a new one.
# In Changes, pin this as the baseline. Then
# take the # off the Count line.
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Data:
    Type: ALIYUN::ECS::Disk
    # Count: 2
    Properties:
      ZoneId: cn-hangzhou-h
      DiskName: orders
      Size: 200
Outputs:
  Disks:
    Value: !Ref Data
