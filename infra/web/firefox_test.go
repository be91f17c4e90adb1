package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"utter/internal/testkit/brokertest"
)

// firefox is a headless window, driven by Marionette: WebDriver's commands as "LENGTH:JSON" over TCP.
type firefox struct {
	conn net.Conn
	in   *bufio.Reader
	sent int
}

type object = map[string]any

// With no DNS, the browser stays on loopback. It picks its own port, and writes that into the profile.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

func startFirefox(t *testing.T) browser {
	program, profile := findProgram(t, "firefox-esr", "firefox"), t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600); err != nil {
		t.Fatal(err)
	}
	process := brokertest.Start(t, []string{"HOME=" + profile}, program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	f := &firefox{}
	brokertest.Eventually(t, func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			f.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	t.Cleanup(func() {
		// Its child processes write to the profile until it has ended them.
		_ = f.call("Marionette:Quit", object{}, nil)
		_, _ = io.Copy(io.Discard, f.conn)
		_ = f.conn.Close()
		process.Kill()
	})
	f.in = bufio.NewReader(f.conn)
	if err := f.receive(new(object)); err != nil {
		t.Fatal(err)
	}
	if err := f.call("WebDriver:NewSession", object{}, nil); err != nil {
		t.Fatal(err)
	}
	return f
}

func (f *firefox) receive(into any) error {
	var length int
	if _, err := fmt.Fscanf(f.in, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(f.in, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}

// call decodes the result's value into a pointer, unless that is nil.
func (f *firefox) call(command string, parameters object, value any) error {
	f.sent++
	message, err := json.Marshal([]any{0, f.sent, command, parameters})
	if err != nil {
		return err
	}
	_ = f.conn.SetDeadline(time.Now().Add(brokertest.Patience)) // A closed connection fails below.
	if _, err := fmt.Fprintf(f.conn, "%d:%s", len(message), message); err != nil {
		return err
	}
	var fault struct{ Error, Message string }
	if err := f.receive(&[]any{new(int), new(int), &fault, &struct{ Value any }{value}}); err != nil {
		return err
	}
	if fault.Error != "" {
		return fmt.Errorf("%s: %s: %s", command, fault.Error, fault.Message)
	}
	return nil
}

func (f *firefox) open(url string) error {
	return f.call("WebDriver:Navigate", object{"url": url}, nil)
}

// resize cannot make the window narrower than about 500 pixels.
func (f *firefox) resize(width, height int) error {
	const toolbars = 85
	return f.call("WebDriver:SetWindowRect", object{"width": width, "height": height + toolbars}, nil)
}

func (f *firefox) eval(expression string) (value string, err error) {
	err = f.call("WebDriver:ExecuteScript", object{"script": "return " + expression, "args": []any{}}, &value)
	return value, err
}

func (f *firefox) perform(device string, actions ...object) error {
	return f.call("WebDriver:PerformActions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

func (f *firefox) point(x, y int, clicks bool) error {
	actions := []object{{"type": "pointerMove", "x": x, "y": y}}
	if clicks {
		actions = append(actions, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	}
	return f.perform("pointer", actions...)
}

func (f *firefox) press(key rune, withControl bool) error {
	const control = "\ue009"
	down, up := object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)}
	if withControl {
		return f.perform("key", object{"type": "keyDown", "value": control}, down, up, object{"type": "keyUp", "value": control})
	}
	return f.perform("key", down, up)
}

func (f *firefox) screenshot() (image []byte, err error) {
	err = f.call("WebDriver:TakeScreenshot", object{"full": false}, &image)
	return image, err
}
