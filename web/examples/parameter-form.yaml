# These declarations make the form below. Change
# the language, or break a constraint.
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Name:
    Type: String
    Label: {en: Name, zh-cn: 名称, ja: 名前}
    Default: orders
    AllowedPattern: '[a-z][a-z0-9-]{1,31}'
    ConstraintDescription:
      en: 2 to 32 of a-z, 0-9 and -, a letter first.
      zh-cn: 2 到 32 个小写字母、数字或 -，以字母开头。
      ja: 英小文字で始まる 2～32 文字の a-z、0-9、-。
  Version:
    Type: String
    Label: {en: MySQL, zh-cn: MySQL 版本, ja: MySQL}
    AllowedValues: ['5.7', '8.0']
    Default: '8.0'
  Storage:
    Type: Number
    Label: {en: Size in GB, zh-cn: 容量 GB, ja: 容量 GB}
    MinValue: 20
    MaxValue: 2000
    Default: 100
  MultiZone:
    Type: Boolean
    Label: {en: Two zones, zh-cn: 多可用区, ja: マルチゾーン}
    Default: false
  Clients:
    Type: CommaDelimitedList
    Label: {en: Clients, zh-cn: 白名单, ja: 接続元}
    Default: 10.0.1.0/24,10.0.2.0/24
  # Masked, and kept out of drafts and links.
  # Until it has a value, it stays a Ref.
  Password:
    Type: String
    Label: {en: Password, zh-cn: 密码, ja: パスワード}
    NoEcho: true
    MinLength: 8
    MaxLength: 32
Resources:
  Database:
    Type: ALIYUN::RDS::DBInstance
    Properties:
      DBInstanceDescription: !Ref Name
      Engine: MySQL
      EngineVersion: !Ref Version
      DBInstanceClass: mysql.n2.medium.2c
      DBInstanceStorage: !Ref Storage
      MultiAZ: !Ref MultiZone
      SecurityIPList: !Join [',', !Ref Clients]
      MasterUsername: shop
      MasterUserPassword: !Ref Password
Metadata:
  ALIYUN::ROS::Interface:
    ParameterGroups:
      - Parameters: [Name, Version, Storage, MultiZone]
        Label:
          default: {en: Database, zh-cn: 数据库, ja: データベース}
      - Parameters: [Clients, Password]
        Label:
          default: {en: Access, zh-cn: 访问控制, ja: アクセス}
