package forecast

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/stack"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// policyKey is the key by which a policy is recognized, whichever property has it.
const policyKey = "Statement"

// These lists add to what AWS's specification marks, which is only policies and the rules of security groups.
var (
	// A key decides who has access if it is one of accessKeys, or contains one of accessWords.
	accessKeys  = []string{policyKey, "Auth", "Connectors"}
	accessWords = []string{
		"AccessControl", "AccessPolic", "ACL", "Acl", "ApiKeyRequired", "AuthenticationType", "AuthorizationScopes",
		"AuthorizationType", "Authorizer", "AuthType", "PermissionsBoundary", "PublicAccess", "PubliclyAccessible",
		"PublicIp", "PublicNetwork", "ResourcePolicy",
	}
	// Every property of a resource does so if its type ends in one of accessTypes.
	accessTypes = []string{
		"AccessEntry", "AccessPolicy", "Authorizer", "Egress", "EventBusPolicy", "Ingress", "NetworkAclAssociation",
		"NetworkAclEntry", "Permission", "Permissions", "UserToGroupAddition",
	}
)

func isAccessKey(key string) bool {
	return len(key) <= maxNameSize &&
		(slices.Contains(accessKeys, key) || slices.ContainsFunc(accessWords, func(word string) bool { return strings.Contains(key, word) }))
}

// isAccessProperty reports whether all of a property, or of an attribute, decides who has access.
func (m model) isAccessProperty(name string) bool {
	return m.GrantsAccess(name) || isAccessKey(name) ||
		slices.ContainsFunc(accessTypes, func(suffix string) bool { return strings.HasSuffix(m.mainType, suffix) }) ||
		m.mainType == "AWS::IAM::User" && name == "Groups" ||
		m.sam != nil && (name == "Policies" || name == "AssumeRolePolicyDocument")
}

// mentionsAccess reports whether anything inside x decides who has access. That includes a policy in a JSON string.
func (f *forecaster) mentionsAccess(x *term.Term) bool {
	mentions, isKnown := f.hasAccess[x]
	if !isKnown {
		f.Spend(1 + len(x.Args))
		mentions = x.Kind == term.Map && slices.ContainsFunc(x.Keys, isAccessKey) ||
			strings.Contains(x.Text, `"`+policyKey+`"`) || slices.ContainsFunc(x.Args, f.mentionsAccess)
		f.hasAccess[x] = mentions
	}
	return mentions
}

// grantsAccess reports whether a resource that comes or goes takes any access with it.
func (f *forecaster) grantsAccess(resource *stack.Resource) bool {
	return slices.ContainsFunc(f.KeysOf(resource.Properties), f.modelOf(resource.Type).isAccessProperty) ||
		f.mentionsAccess(resource.Properties) || f.Field(resource.Attributes, "Connectors") != f.None
}
