// Command utter turns semantic graphs into sentences.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// errReported ends a command with status 1 after it has printed its own messages.
var errReported = errors.New("failures were reported")

// headroom is never touched, so it takes no memory itself, but the collector counts
// it and runs less often. Unlike a higher GOGC, that costs a fixed amount.
var headroom = make([]byte, 60<<20)

// Signals keep their default action here; a command that drains catches them itself.
func main() {
	runtime.KeepAlive(headroom)
	os.Exit(execute(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// execute runs one command line and returns its exit status.
func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		root.PrintErrln("utter:", err)
	}
	return 1
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "utter",
		Short: "Turn semantic graphs into sentences",
		Long: `Turn semantic graphs into sentences, in process or through Kafka.

A file name of "-", or none, means standard input, and inputs may be gzipped.
Every flag has a variable: UTTER_LANG sets --lang.`,
		Example:           rootExample,
		SilenceUsage:      true,
		SilenceErrors:     true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return applyEnvironment(cmd.Flags()) },
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		root.Version = build.Main.Version
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(commands()...)
	return root
}
