# With this Transform, ROS runs the Terraform files in Workspace.
# rosplay draws their blocks and checks their names.
ROSTemplateFormatVersion: '2015-09-01'
Transform: Aliyun::Terraform-v1.5
Workspace:
  main.tf: |
    variable "servers" {
      type    = number
      default = 2
    }

    data "alicloud_zones" "all" {
      available_resource_creation = "VSwitch"
    }

    # The graph looks through locals.
    locals {
      zone = data.alicloud_zones.all.zones[0].id
    }

    resource "alicloud_vpc" "main" {
      cidr_block = "10.0.0.0/16"
    }

    resource "alicloud_vswitch" "web" {
      vpc_id     = alicloud_vpc.main.id
      zone_id    = local.zone
      cidr_block = "10.0.1.0/24"
    }

    # Its folder is in Workspace, so the node opens.
    module "firewall" {
      source = "./firewall"
      vpc_id = alicloud_vpc.main.id
    }

    # Terraform is not run, so this stays one node.
    resource "alicloud_instance" "web" {
      count           = var.servers
      instance_name   = "web-${count.index}"
      instance_type   = "ecs.g7.large"
      image_id        = "aliyun_3_x64_20G_alibase_20240528.vhd"
      vswitch_id      = alicloud_vswitch.web.id
      security_groups = [module.firewall.group_id]
    }

    output "addresses" {
      value = alicloud_instance.web[*].private_ip
    }
  firewall/main.tf: |
    variable "vpc_id" {}

    resource "alicloud_security_group" "web" {
      vpc_id = var.vpc_id
    }

    resource "alicloud_security_group_rule" "open" {
      for_each          = toset(["80", "443"])
      security_group_id = alicloud_security_group.web.id
      type              = "ingress"
      ip_protocol       = "tcp"
      port_range        = "${each.key}/${each.key}"
      cidr_ip           = "0.0.0.0/0"
    }

    output "group_id" {
      value = alicloud_security_group.web.id
    }
