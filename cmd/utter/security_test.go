package main

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha512"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/segmentio/kafka-go"

	"utter/internal/testkit/brokertest"
)

// selfSigned returns a PEM file with a key and its certificate for loopback,
// and one with the certificate alone.
func selfSigned(t *testing.T) (both, certificate string) {
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "test"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour),
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	keyDER, _ := x509.MarshalPKCS8PrivateKey(key)
	public := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	private := string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}))
	return savedAs(t, "both.pem", private+public), savedAs(t, "public.pem", public)
}

func addSCRAMUsers(t *testing.T, broker, secret string) {
	const iterations = 4096
	salt := []byte(rand.Text())
	salted256, _ := pbkdf2.Key(sha256.New, secret, salt, iterations, sha256.Size)
	salted512, _ := pbkdf2.Key(sha512.New, secret, salt, iterations, sha512.Size)
	admin := &kafka.Client{Addr: kafka.TCP(broker)}
	response, err := admin.AlterUserScramCredentials(t.Context(), &kafka.AlterUserScramCredentialsRequest{
		Upsertions: []kafka.UserScramCredentialsUpsertion{
			{Name: "scram-sha-256", Mechanism: kafka.ScramMechanismSha256, Iterations: iterations, Salt: salt, SaltedPassword: salted256},
			{Name: "scram-sha-512", Mechanism: kafka.ScramMechanismSha512, Iterations: iterations, Salt: salt, SaltedPassword: salted512},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(response.Results[0].Error, response.Results[1].Error); err != nil {
		t.Fatal(err)
	}
}

func TestTLSAndSASL(t *testing.T) {
	const secret, wrong = "right-s3cret", "wrong-s3cret"
	keyPair, ca := selfSigned(t)
	_, otherCA := selfSigned(t)
	port := brokertest.FreePort(t)
	open, controller := brokertest.Local(port), brokertest.Local(port+1)
	withSASL, withCertificate := brokertest.Local(brokertest.FreePort(t)), brokertest.Local(brokertest.FreePort(t))
	brokertest.StartKafka(t, port,
		fmt.Sprintf("listeners=PLAINTEXT://%s,SASL_SSL://%s,SSL://%s,CONTROLLER://%s", open, withSASL, withCertificate, controller),
		"listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,SSL:SSL,CONTROLLER:PLAINTEXT",
		"ssl.keystore.type=PEM", "ssl.keystore.location="+keyPair, "ssl.truststore.type=PEM", "ssl.truststore.location="+ca,
		"listener.name.ssl.ssl.client.auth=required",
		"sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
		`listener.name.sasl_ssl.plain.sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule `+
			`required user_plain="`+secret+`";`,
		"listener.name.sasl_ssl.scram-sha-256.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;",
		"listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;")
	newCluster(t, "open", open)
	addSCRAMUsers(t, open, secret)

	run := func(status int, want string, args ...string) {
		t.Helper()
		got := typeCommand(t, orderEvent(2), append([]string{"run", "--from", "penman", "--partitions", "1"}, args...)...)
		if got.expect(t, status, want); strings.Contains(got.stdout+got.stderr, "s3cret") {
			t.Errorf("%q printed a password:\n%s", args, got.stderr)
		}
	}
	run(0, "boxes", "--brokers", withCertificate, "--tls-ca", ca, "--tls-cert", keyPair, "--tls-key", keyPair)
	run(1, "connecting to", "--brokers", withCertificate, "--tls-ca", ca)
	run(1, "certificate signed by unknown authority", "--brokers", withSASL, "--tls-ca", otherCA)
	for _, mechanism := range []string{"plain", "scram-sha-256", "scram-sha-512"} {
		login := []string{"--brokers", withSASL, "--tls-ca", ca, "--sasl", mechanism, "--sasl-user", mechanism}
		t.Setenv("UTTER_SASL_PASSWORD", wrong)
		run(1, "SASL Authentication Failed", login...)
		run(0, "boxes", append(login, "--sasl-password-file", savedAs(t, "password", secret+"\n"))...)
		// A service, which would wait out an outage, does not wait for a password to become right.
		typeCommand(t, "", append([]string{"stage", "pos"}, login...)...).expect(t, 1, "SASL Authentication Failed")
	}
}
