package main

import (
	"maps"
	"slices"
	"strings"
)

// factsAbout returns the fields in parentheses of a resource's line in the table of impacts.
func factsAbout(resource structure, m marks, schema registrySchema) (facts string) {
	add := func(key string, values ...string) {
		if len(values) > 0 {
			facts += " (" + key + "):" + strings.Join(values, ",")
		}
	}
	if resource.IsStateful || slices.Contains(moreStores, strings.TrimPrefix(resource.CloudFormationType, "AWS::")) {
		add("stateful", yes)
	}
	name, scope := customName(resource, m)
	add("name", name...)
	add("scope", scope...)
	if name != nil && schema.ReplacementStrategy == "delete_then_create" {
		add("deleted-first", yes)
	}
	add("access", accessProperties(resource)...)
	return facts
}

// moreStores lists the types that hold data which no template can recreate, but which the specification does not call
// stateful. The list is model-labelled, from the names of all types.
var moreStores = strings.Fields(`
	AmazonMQ::Broker APS::Workspace Backup::LogicallyAirGappedBackupVault Cassandra::Keyspace Cassandra::Table
	CloudFront::KeyValueStore CloudHSM::Cluster CloudTrail::EventDataStore CodeArtifact::Domain CodeArtifact::Repository
	CodeCommit::Repository Cognito::IdentityPool Connect::Instance CustomerProfiles::Domain DirectoryService::MicrosoftAD
	DirectoryService::SimpleAD DocDBElastic::Cluster DocDBElastic::ClusterSnapshot DSQL::Cluster EC2::Snapshot
	ECR::PublicRepository ECR::Repository EKS::Cluster ElastiCache::ServerlessCache ElastiCache::ServerlessCacheSnapshot
	ElastiCache::Snapshot Events::Archive FSx::Snapshot FSx::Volume Glue::Database Grafana::Workspace
	HealthImaging::Datastore HealthLake::FHIRDatastore IoTAnalytics::Datastore Kendra::Index KinesisVideo::Stream
	KMS::ReplicaKey Lightsail::Bucket Lightsail::Database Lightsail::DatabaseSnapshot Lightsail::Disk
	Lightsail::DiskSnapshot Lightsail::InstanceSnapshot Location::GeofenceCollection Location::Tracker Logs::LogStream
	MemoryDB::Cluster MemoryDB::MultiRegionCluster MemoryDB::Snapshot MSK::Cluster MSK::ServerlessCluster MSK::Topic
	NeptuneGraph::Graph NeptuneGraph::GraphSnapshot ODB::AutonomousDatabase Omics::AnnotationStore Omics::ReferenceStore
	Omics::SequenceStore Omics::VariantStore OpenSearchServerless::Collection OpenSearchServerless::CollectionIndex
	OpenSearchServerless::Index PaymentCryptography::Key QBusiness::Index RDS::ClusterSnapshot RDS::DBSnapshot
	Redshift::Snapshot RedshiftServerless::Namespace RedshiftServerless::Snapshot Rekognition::Collection
	Route53::HostedZone S3Express::DirectoryBucket S3Outposts::Bucket S3Tables::Table S3Tables::TableBucket
	S3Vectors::Index S3Vectors::VectorBucket SageMaker::Domain SageMaker::FeatureGroup SageMaker::NotebookInstance
	SES::ContactList SES::MailManagerArchive StorageGateway::Volume Timestream::Database Timestream::InfluxDBCluster
	Timestream::InfluxDBInstance Timestream::Table VerifiedPermissions::PolicyStore WorkSpaces::Workspace
	WorkspacesInstances::Volume`)

// uniqueNames has the names that must be unique, although the specification does not show that.
var uniqueNames = map[string]string{
	"AWS::EC2::LaunchTemplate":                  "LaunchTemplateName",
	"AWS::EC2::SecurityGroup":                   "GroupName",
	"AWS::ECS::Service":                         "ServiceName",
	"AWS::ElastiCache::CacheCluster":            "ClusterName",
	"AWS::ElasticLoadBalancingV2::LoadBalancer": "Name",
	"AWS::ElasticLoadBalancingV2::TargetGroup":  "Name",
	"AWS::SecretsManager::Secret":               "Name",
}

// customName returns the properties that name a resource, and those that say among which resources the name is unique.
// Usually the name is the resource's primary identifier. If AWS chooses that identifier, as it does a queue's URL, a
// property such as QueueName still counts if the ARN contains a name.
func customName(resource structure, m marks) (name, scope []string) {
	isFixed := func(property string) bool { return m[property] == yes }
	if ids := resource.PrimaryIdentifier; len(ids) > 0 && !slices.ContainsFunc(ids, func(id string) bool { return !isFixed(id) }) {
		return ids, nil
	}
	candidates := []string{uniqueNames[resource.CloudFormationType]}
	if strings.Contains(resource.ArnTemplate[strings.LastIndexByte(resource.ArnTemplate, ':')+1:], "Name") {
		candidates = append(candidates, resource.Name+"Name", "Name")
	}
	i := slices.IndexFunc(candidates, isFixed)
	if i < 0 {
		return nil, nil
	}
	for _, property := range slices.Sorted(maps.Keys(m)) {
		hasSuffix := func(suffix string) bool { return strings.HasSuffix(property, suffix) }
		if property != candidates[i] && !strings.Contains(property, ".") && slices.ContainsFunc(scopeSuffixes, hasSuffix) {
			scope = append(scope, property)
		}
	}
	return candidates[i : i+1], scope
}

// scopeSuffixes end the names of the replacing properties that say what a resource belongs to, or tell its versions apart.
var scopeSuffixes = []string{"Id", "Identifier", "Arn", "Name", "Cluster", "Version"}

// accessProperties returns the properties that are policies or security group rules, or "*" if the whole resource is one.
func accessProperties(resource structure) (names []string) {
	isSet := func(scrutinizable string) bool { return scrutinizable != "" && scrutinizable != "None" }
	if isSet(resource.Scrutinizable) {
		return []string{"*"}
	}
	for _, name := range slices.Sorted(maps.Keys(resource.Properties)) {
		if isSet(resource.Properties[name].Scrutinizable) {
			names = append(names, name)
		}
	}
	return names
}
