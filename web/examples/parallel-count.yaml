# Create N jobs, at most P at a time.
# Change N and P below, and watch the graph.
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  N:
    Type: Number
    Default: 5
  P:
    Type: Number
    Default: 2
Resources:
  Job:
    Type: ALIYUN::ROS::WaitConditionHandle
    Count: !Ref N
    # Job[i] waits for Job[i - P].
    DependsOn: !Select
      # 1 for the first P jobs, 0 for the rest.
      - !Calculate
        - '1-{0}//{1}'
        - 0
        - [!Min [!Ref ALIYUN::Index, !Ref P], !Ref P]
      # This list has no item 1, so the first
      # P jobs get "" and wait for nothing.
      - - !Replace
          - index: !Calculate
              - '{0}-{1}'
              - 0
              - [!Ref ALIYUN::Index, !Ref P]
          - Job[index]
