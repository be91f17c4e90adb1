package brokertest

import (
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
)

// Process is a program that a test can kill and start again. It ends with the test.
type Process struct {
	t       testing.TB
	command func() *exec.Cmd
	running *exec.Cmd
	log     *os.File
}

// Start runs a program with extra variables.
func Start(t testing.TB, variables []string, program string, args ...string) *Process {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	p := &Process{t: t, log: log, command: func() *exec.Cmd {
		cmd := exec.Command(program, args...)
		cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), variables...), log, log
		return cmd
	}}
	t.Cleanup(func() {
		if p.Kill(); t.Failed() {
			text := p.Log()
			t.Logf("%s %q ended with:\n%s", filepath.Base(program), args, text[max(len(text)-2000, 0):])
		}
		_ = log.Close()
	})
	p.Restart()
	return p
}

// Restart kills the process if it runs, and starts it again.
func (p *Process) Restart() {
	p.t.Helper()
	p.Kill()
	cmd := p.command()
	if err := cmd.Start(); err != nil {
		p.t.Fatal(err)
	}
	p.running = cmd
}

// Kill is kill -9.
func (p *Process) Kill() {
	if p.running != nil {
		_, _ = p.running.Process.Kill(), p.running.Wait()
		p.running = nil
	}
}

// Terminate sends SIGTERM and expects exit status 0.
func (p *Process) Terminate() {
	p.t.Helper()
	if err := p.running.Process.Signal(syscall.SIGTERM); err != nil {
		p.t.Fatal(err)
	}
	if err := p.running.Wait(); err != nil {
		p.t.Errorf("%q after SIGTERM: %v", p.running.Args[1:], err)
	}
	p.running = nil
}

// PID is the id of the running process.
func (p *Process) PID() int { return p.running.Process.Pid }

// Log returns all that the process has printed.
func (p *Process) Log() string {
	text, _ := os.ReadFile(p.log.Name())
	return string(text)
}

var portsGiven sync.Map

// FreePort returns a port that is free, as is the next. They lie below the
// range of outgoing connections, so that a server can take them again after a kill.
func FreePort(t testing.TB) int {
	t.Helper()
	isFree := func(port int) bool {
		listener, err := net.Listen("tcp", Local(port))
		return err == nil && listener.Close() == nil
	}
	for range 1000 {
		port := 12000 + 2*rand.IntN(9000)
		if _, given := portsGiven.LoadOrStore(port, true); !given && isFree(port) && isFree(port+1) {
			return port
		}
	}
	t.Fatal("no free port")
	return 0
}
