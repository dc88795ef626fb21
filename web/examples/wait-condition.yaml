# The stack is not complete until the install
# script says so. In Simulate, send FAILURE and
# watch the stack roll back.
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Server:
    Type: ALIYUN::ECS::Instance
    Properties:
      ImageId: ubuntu_22
      InstanceType: ecs.g7.large
  # The mailbox that signals are sent to.
  Handle:
    Type: ALIYUN::ROS::WaitConditionHandle
  Install:
    Type: ALIYUN::ECS::RunCommand
    Properties:
      InstanceIds: [!Ref Server]
      Type: RunShellScript
      CommandContent: !Replace
        # CurlCli is a ready-made curl command.
        - ros-notify: !GetAtt Handle.CurlCli
        - |
          #!/bin/sh
          apt-get update && apt-get install -y nginx
          if [ $? -eq 0 ]; then
            ros-notify -d '{"status": "SUCCESS", "data": "up"}'
          else
            ros-notify -d '{"status": "FAILURE", "reason": "no nginx"}'
          fi
  # Its clock runs while the script does.
  Installed:
    Type: ALIYUN::ROS::WaitCondition
    Properties:
      Handle: !Ref Handle
      Timeout: 600
Outputs:
  Report:
    Value: !GetAtt Installed.Data
