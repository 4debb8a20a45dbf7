//go:build !js

package webpage_test

import (
	"cmp"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"tankwar/cmd/internal/need"
)

// serveProxy runs nginx before a server, with the configuration in the docs, and returns its link.
func serveProxy(t *testing.T, s *server) string {
	t.Helper()
	nginx := need.Program(t, "nginx")
	donor := httptest.NewTLSServer(nil) // of a certificate and a free port
	if response, err := donor.Client().Get(donor.URL); err == nil {
		defer response.Body.Close() // a connection that the donor ends keeps the system from giving its port away
	}
	donor.Close()
	certificate, address := donor.TLS.Certificates[0], donor.Listener.Addr().String()
	key, keyErr := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	docs, err := os.ReadFile("../../../../docs/browser.md")
	if err := cmp.Or(keyErr, err); err != nil {
		t.Fatal(err)
	}
	pemFile := func(kind string, data []byte) string {
		return write(t, "pem", string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data})))
	}
	site := regexp.MustCompile("(?s)```nginx(.*?)```").FindStringSubmatch(string(docs))[1]
	for documented, actual := range map[string]string{
		"listen 443": "listen " + address, "127.0.0.1:21442": s.web,
		"/etc/ssl/site.crt": pemFile("CERTIFICATE", certificate.Certificate[0]), "/etc/ssl/site.key": pemFile("PRIVATE KEY", key),
	} {
		if !strings.Contains(site, documented) {
			t.Fatalf("the docs no longer have %s", documented)
		}
		site = strings.Replace(site, documented, actual, 1)
	}
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += fmt.Sprintf("%s_temp_path %[1]s;", kind)
	}
	config := write(t, "nginx.conf", "daemon off; master_process off; pid pid; events {} http { access_log off; "+site+" }")
	command := exec.CommandContext(t.Context(), nginx, "-p", t.TempDir(), "-e", "stderr", "-c", config)
	command.Stderr = t.Output()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() }) // the test's context has killed it
	eventually(t, "nginx to listen", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return "https://" + address + "/tankwar/"
}

func TestALeaderChoosesARoomAndAMapBehindAnHTTPSProxy(t *testing.T) {
	t.Parallel()
	s := serve(t, "--max-per-ip", "0", "--rooms", "2")
	link := byName(serveProxy(t, s))
	b := openBrowser(t, laptop)
	b.Browser().MustIgnoreCertErrors(true)
	b.open(link)
	b.join()
	b.press("guest", "Room 2")
	b.shows("lobby", "Keep this map") // which moves the rows beneath it
	b.press("lobby", "Yard")
	b.shows("maps", "Random map")
	b.photograph("maps")
	if rooms := s.rooms(t); rooms[0].Players != 0 || rooms[1].Players != 1 {
		t.Errorf("the rooms are %+v", rooms)
	}
	b.fetchedOnlyFrom(link)
}
