package main

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"utter/internal/formats/files"
	"utter/internal/testkit/brokertest"
	"utter/topics"
)

// lockedDown is Apache Kafka that allows its users nothing by default. They log in
// with unsigned tokens, which Kafka's own validator takes. The cluster field acts as the operator.
type lockedDown struct {
	cluster
	open, guarded string
}

func startLockedDown(t *testing.T) lockedDown {
	port := brokertest.FreePort(t)
	open, guarded := brokertest.Local(port), brokertest.Local(brokertest.FreePort(t))
	brokertest.StartKafka(t, port,
		fmt.Sprintf("listeners=PLAINTEXT://%s,SASL_PLAINTEXT://%s,CONTROLLER://%s", open, guarded, brokertest.Local(port+1)),
		"listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT",
		"authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer", "super.users=User:ANONYMOUS",
		"sasl.enabled.mechanisms=OAUTHBEARER", "connections.max.reauth.ms=3600000",
		"listener.name.sasl_plaintext.oauthbearer.sasl.jaas.config="+
			`org.apache.kafka.common.security.oauthbearer.OAuthBearerLoginModule required unsecuredLoginStringClaim_sub="broker";`)
	c := lockedDown{newCluster(t, "shop", open), open, guarded}
	for _, topic := range append(topics.All(), topics.Events) {
		brokertest.CreateTopic(t, open, c.Name(topic))
	}
	return c
}

func bearerToken(user string, lifetime time.Duration) string {
	claims := fmt.Appendf(nil, `{"sub":%q,"iat":%d,"exp":%d}`, user, time.Now().Add(-time.Hour).Unix(), time.Now().Add(lifetime).Unix())
	return base64.RawURLEncoding.EncodeToString([]byte(`{"alg":"none"}`)) + "." + base64.RawURLEncoding.EncodeToString(claims) + "."
}

func (c lockedDown) with(login ...string) cluster {
	return cluster{c.Client, append([]string{"--brokers", c.guarded, "--prefix", "shop", "--sasl", "oauthbearer"}, login...)}
}

// as grants a user some ACLs, and types commands as that user.
func (c lockedDown) as(t *testing.T, user string, acls ...string) cluster {
	for _, acl := range acls {
		brokertest.Allow(t, c.open, user, acl)
	}
	return c.with("--sasl-token-file", savedAs(t, "token", "\ufeff"+bearerToken(user, time.Hour)+"\r\n"))
}

func TestALockedDownCluster(t *testing.T) {
	c := startLockedDown(t)
	t.Run("a service says which ACL it lacks", c.aServiceWaitsForItsACLs)
	t.Run("the documented ACLs are enough", c.eachCommandWorksWithItsACLs)
	t.Run("tokens from an endpoint", c.tokensComeFromAnEndpoint)
	t.Run("a token is renewed", c.aServiceOutlivesItsToken)
}

func (c lockedDown) aServiceWaitsForItsACLs(t *testing.T) {
	web := brokertest.Local(brokertest.FreePort(t))
	service := c.as(t, "dsynt").start(t, "stage", "dsynt", "--http", web)
	for _, step := range [][2]string{
		{"opening shop.failed: denied: [29]", "Describe topic shop.failed"},
		{"no ACL allows Write", "Write topic shop.failed"},
		{"opening shop.dsynt: denied: [29]", "Write topic shop.dsynt"},
		{"opening shop.semgraph: denied: [29]", "Describe topic shop.semgraph"},
		{"joining group shop.dsynt: denied: [30]", "Read group shop.dsynt"},
		{"reading shop.semgraph: denied: [29]", "Read topic shop.semgraph"},
	} {
		awaitPage(t, web, "/readyz", step[0])
		c.as(t, "dsynt", step[1])
	}
	c.command(t, "# ::id first\n(d / dog)\n\n# ::lang xx\n(d / dog)", "publish").expect(t, 0)
	brokertest.Await(t, c.Client, "dsynt", 1)
	brokertest.Await(t, c.Client, topics.Failed, 1)
	awaitPage(t, web, "/readyz", "ok\n")
	if service.Terminate(); !strings.Contains(service.Log(), "not ready until an operator allows this") {
		t.Errorf("the service logged:\n%s", service.Log())
	}
}

func (c lockedDown) eachCommandWorksWithItsACLs(t *testing.T) {
	refs := savedAs(t, "refs.conllu", strings.Replace(twoTrees, "= a", "= first", 1))
	for i, step := range []struct {
		line, want string
		acls       []string
	}{
		{"publish", "", []string{"Write topic shop.semgraph"}},
		{"run", "boxes", []string{"Read topic shop.*", "Write topic shop.*", "Read group shop.*"}},
		{"consume --to-end", "boxes", []string{"Read topic shop.sentences"}},
		{"consume --count 1 --group mine", ".", []string{"Read topic shop.sentences", "Read group mine"}},
		{"eval --refs " + refs, "BLEU", []string{"Read topic shop.sentences"}},
		{"failed", `"xx"`, []string{"Read topic shop.failed"}},
		{"failed --resend", `"xx"`, []string{
			"Read topic shop.failed", "Write topic shop.semgraph", "Read group shop.resend",
			"Create topic shop.resent", "Read topic shop.resent", "Write topic shop.resent",
		}},
		{"replay --from-stage commas --to-prefix trial", "", []string{
			"Read topic shop.surface", "Create topic trial.*", "Read topic trial.*", "Write topic trial.*",
		}},
	} {
		user := fmt.Sprint("user", i)
		c.as(t, user).command(t, orderEvent(i), strings.Fields(step.line)...).expect(t, 1, "denied: [29]")
		c.as(t, user, step.acls...).command(t, orderEvent(i), strings.Fields(step.line)...).expect(t, 0, step.want)
	}
	brokertest.Await(t, c.Client, "resent", 1)
}

func (c lockedDown) tokensComeFromAnEndpoint(t *testing.T) {
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		user, secret, _ := r.BasicAuth()
		if secret != "right-s3cret" || r.FormValue("grant_type") != "client_credentials" || r.FormValue("scope") != "kafka" {
			w.WriteHeader(http.StatusUnauthorized)
			fmt.Fprintf(w, `{"error": "invalid_client", "error_description": %q}`, r.Form.Encode())
			return
		}
		fmt.Fprintf(w, `{"access_token": %q, "expires_in": 3600}`, bearerToken(user, time.Hour))
	}))
	defer endpoint.Close()
	c.as(t, "client", "Write topic shop.semgraph")
	client := c.with("--sasl-token-url", endpoint.URL, "--sasl-user", "client", "--sasl-scopes", "kafka", "--sasl-extensions", "pool=p-1")
	t.Setenv("UTTER_SASL_PASSWORD", "right-s3cret")
	client.command(t, "(d / dog)", "publish").expect(t, 0)

	t.Setenv("UTTER_SASL_PASSWORD", "wrong-s3cret")
	expired := bearerToken("client", -time.Minute)
	for want, user := range map[string]cluster{
		"answers 401 invalid_client": client,
		"invalid_token":              c.with("--sasl-token-file", savedAs(t, "token", expired)),
		"a bearer token may not":     c.with("--sasl-token-file", savedAs(t, "token", "Bearer "+expired)),
	} {
		// A service, which would wait out an outage, ends.
		got := user.command(t, "", "stage", "pos")
		if got.expect(t, 1, want); strings.Contains(got.stderr, "s3cret") || strings.Contains(got.stderr, expired) {
			t.Errorf("a secret was printed:\n%s", got.stderr)
		}
	}
}

// Kafka hangs up on a connection whose token has expired.
func (c lockedDown) aServiceOutlivesItsToken(t *testing.T) {
	c.as(t, "renewing", "Read topic shop.*", "Write topic shop.*", "Read group shop.*")
	token, web := savedAs(t, "token", ""), brokertest.Local(brokertest.FreePort(t))
	renew := func(lifetime time.Duration) {
		if err := files.WriteAtomic(token, []byte(bearerToken("renewing", lifetime))); err != nil {
			t.Fatal(err)
		}
	}
	const brief = 5 * time.Second
	renew(brief)
	c.with("--sasl-token-file", token).start(t, "stage", "dsynt", "--http", web)
	brokertest.Eventually(t, func() error {
		renew(brief)
		_, err := httpGet(web, "/readyz")
		return err
	})
	awaitPage(t, web, "/readyz", "invalid_token")
	renew(time.Hour)
	c.command(t, "(d / dog)", "publish").expect(t, 0)
	c.awaitStage(t, topics.Stages()[0])
	awaitPage(t, web, "/readyz", "ok\n")
}
