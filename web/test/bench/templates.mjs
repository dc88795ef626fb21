// The benchmark's inputs: generated templates, and a folder of real ones if there is one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HEADER, times } from "../support/limits.mjs";

const parameter = (i) => `  Setting${i}:
    Type: String
    Label:
      en: Setting number ${i}
      zh-cn: 第 ${i} 项设置
    Description:
      en: What server ${i} calls itself in its logs.
      zh-cn: 服务器在日志中使用的名称。
    Default: value-${i}
    AllowedPattern: '[a-z0-9-]{2,64}'`;

const server = (i) => `  Server${i}:
    Type: ALIYUN::ECS::InstanceGroup
    DependsOn: ${i < 3 ? "Net" : `Server${Math.floor(i / 3)}`}
    Properties:
      ImageId: aliyun_3
      InstanceType: ecs.g7.large
      MaxAmount: 1
      VpcId:
        Ref: Net
      InstanceName:
        Fn::Join: ['-', [{Ref: Setting${i}}, web]]
      UserData:
        Fn::Sub: |
          #!/bin/sh
          echo "\${Setting${i}} in \${Net.VpcId}" > /etc/motd
          yum install -y nginx && systemctl enable --now nginx`;

/** Shaped like an official template: about 700 bytes for each resource with its parameter. */
export const withResources = (count) =>
  `${HEADER}Description: Servers\nParameters:\n${times(count, parameter)}\nResources:\n  Net:\n    Type: ALIYUN::ECS::VPC\n${times(count - 1, server)}\n`;

export const withCount = (count) => `${HEADER}Resources:
  Job:
    Type: ALIYUN::ECS::VPC
    Count: ${count}
    DependsOn: !Select
      - !Calculate ['1-{0}//2', 0, [!Min [!Ref ALIYUN::Index, 2]]]
      - [!Replace [{index: !Calculate ['{0}-2', 0, [!Ref ALIYUN::Index]]}, 'Job[index]']]
    Properties:
      VpcName: !Sub job-\${ALIYUN::Index}
`;

export const withScript = (kilobytes) => `${HEADER}Resources:
  Net: {Type: ALIYUN::ECS::VPC}
Outputs:
  Script:
    Value: !Sub |
${times(kilobytes * 16, (i) => `      echo "step ${String(i).padStart(5)} of setting up \${Net}" >> /var/log/setup.log`)}
`;

const child = (name, i) => `  Child${i}:
    Type: ALIYUN::ROS::Stack
    Properties: {TemplateURL: 'oss://bench/${name}.yaml', Parameters: {Setting1: child-${i}}}`;

/** Stacks of one file. Each has its own value, so that none can share another's evaluation. */
export const withChildren = (count) => ({
  template: `${HEADER}Resources:\n${times(count, (i) => child("one", i))}\n`,
  files: { "oss://bench/one.yaml": withResources(10) },
});

export const withFiles = (count) => ({
  template: `${HEADER}Resources:\n${times(count, (i) => child(i, i))}\n`,
  files: Object.fromEntries(
    Array.from({ length: count }, (_, i) => [
      `oss://bench/${i}.yaml`,
      withResources(10).replace("Servers", `File ${i}`),
    ]),
  ),
});

export const withSwitches = (count) => `${HEADER}Parameters:
${times(count, (i) => `  Wants${i}: {Type: Boolean, Default: false}`)}
Conditions:
${times(count, (i) => `  Has${i}: !Equals [!Ref Wants${i}, true]`)}
Resources:
${times(count, (i) => `  Net${i}: {Type: ALIYUN::ECS::VPC, Condition: Has${i}}`)}
`;

const group = (name, count, rest = "") => `  ${name}:\n    Type: ALIYUN::ECS::VPC\n    Count: ${count}\n${rest}`;
export const INDEPENDENT = `${HEADER}Resources:\n${group("A", 300)}`;
export const MANY_TO_MANY = `${HEADER}Description: Servers\nResources:\n${group("A", 150)}${group("B", 150, "    DependsOn: A\n")}`;
export const MANY_TO_MANY_BY_REF = `${HEADER}Resources:\n${group("A", 150)}${group("B", 150, "    Properties: {Tags: !Ref A}\n")}`;

/** Every template under a folder. A JSON twin such as web.yml.json is left out. */
export function readCorpus(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ya?ml|json)$/.test(name) && !/\.(ya?ml|json)\.json$/.test(name))
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .filter((text) => /ROSTemplateFormatVersion|Aliyun::/.test(text));
}
