name: OVHcloud
