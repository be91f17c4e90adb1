package infra

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kmsg"

	"utter/topics"
)

const maxRequestBytes = 2 * topics.MaxMessageBytes

// brokerListener hands kfake a private connection first, and clients only after admit.
type brokerListener struct {
	net.Listener
	advertised advertisedAddr
	logger     *slog.Logger

	adminSide  net.Conn
	brokerSide net.Conn
	admitted   chan struct{}
	admit      func()
}

// kfake tells clients its listener's address.
type advertisedAddr string

func (a advertisedAddr) Network() string { return "tcp" }
func (a advertisedAddr) String() string  { return string(a) }

func newBrokerListener(address, advertise string, logger *slog.Logger) (*brokerListener, error) {
	if _, _, err := net.SplitHostPort(advertise); advertise != "" && err != nil {
		return nil, fmt.Errorf("cannot advertise: %w", err)
	}
	tcp, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot start the broker: %w", err)
	}
	bound := tcp.Addr().(*net.TCPAddr)
	if !bound.IP.IsLoopback() {
		logger.Warn("the embedded broker has no authentication, and is open to the network", "listen", address)
	}
	if advertise == "" {
		advertise = bound.String()
		if host, err := os.Hostname(); err == nil && bound.IP.IsUnspecified() {
			advertise = net.JoinHostPort(host, fmt.Sprint(bound.Port))
		}
	}
	l := &brokerListener{Listener: tcp, advertised: advertisedAddr(advertise), logger: logger, admitted: make(chan struct{})}
	l.admit = sync.OnceFunc(func() { close(l.admitted) })
	l.adminSide, l.brokerSide = net.Pipe()
	return l, nil
}

func (l *brokerListener) listen(_, _ string) (net.Listener, error) { return l, nil }

func (l *brokerListener) Addr() net.Addr { return l.advertised }

func (l *brokerListener) Close() error {
	defer l.admit()
	return l.Listener.Close()
}

func (l *brokerListener) Accept() (net.Conn, error) {
	if conn := l.brokerSide; conn != nil {
		l.brokerSide = nil
		return conn, nil
	}
	<-l.admitted
	for {
		conn, err := l.Listener.Accept()
		if err == nil {
			return &guardedConn{Conn: conn, in: bufio.NewReader(conn), logger: l.logger}, nil
		}
		if errors.Is(err, net.ErrClosed) {
			return nil, err
		}
		// kfake would stop listening for good, even if we are only out of files.
		l.logger.Warn("cannot accept a connection", "error", err.Error())
		time.Sleep(time.Second)
	}
}

// guardedConn hangs up before kfake sees a request that would make it allocate
// gigabytes or panic. An HTTP or TLS client's first bytes are such a request.
type guardedConn struct {
	net.Conn
	in     *bufio.Reader
	logger *slog.Logger
	// left counts the unread bytes of the request that was last checked.
	left int
}

func (c *guardedConn) Read(p []byte) (int, error) {
	if c.left == 0 {
		// A request is: size of the rest, 4 bytes | API key, 2 | version, 2 | correlation id, 4 | …
		const sizeBytes, leastSize = 4, 8
		head, err := c.in.Peek(sizeBytes + 2)
		if err != nil {
			return 0, err
		}
		size, key := binary.BigEndian.Uint32(head), int16(binary.BigEndian.Uint16(head[sizeBytes:]))
		if size < leastSize || size > maxRequestBytes || kmsg.RequestForKey(key) == nil {
			c.logger.Warn("closing a connection: not a Kafka request, or over the limit",
				"limit", maxRequestBytes, "client", c.RemoteAddr().String())
			return 0, errors.New("bad request")
		}
		c.left = sizeBytes + int(size)
	}
	n, err := c.in.Read(p[:min(len(p), c.left)])
	c.left -= n
	return n, err
}
