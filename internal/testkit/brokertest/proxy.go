package brokertest

import (
	"io"
	"net"
	"sync"
	"testing"
)

// Proxy stands before a broker that advertises the proxy's address.
type Proxy struct {
	Addr string

	mutex sync.Mutex
	conns []net.Conn
	down  bool
}

// StartProxy forwards connections to target.
func StartProxy(t testing.TB, target string) *Proxy {
	t.Helper()
	listener, err := net.Listen("tcp", Local(0))
	if err != nil {
		t.Fatal(err)
	}
	p := &Proxy{Addr: listener.Addr().String()}
	t.Cleanup(func() {
		_ = listener.Close()
		p.SetDown(true)
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.forward(client, target)
		}
	}()
	return p
}

func (p *Proxy) forward(client net.Conn, target string) {
	defer client.Close()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer server.Close()
	p.mutex.Lock()
	down := p.down
	p.conns = append(p.conns, client)
	p.mutex.Unlock()
	if down {
		return
	}
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, client)
	}()
	_, _ = io.Copy(client, server)
}

// SetDown cuts every connection, and says whether new ones are refused.
func (p *Proxy) SetDown(down bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, conn := range p.conns {
		_ = conn.Close()
	}
	p.conns, p.down = nil, down
}
