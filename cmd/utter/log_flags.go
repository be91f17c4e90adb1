package main

import (
	"log/slog"

	"github.com/spf13/cobra"
)

type logFlags struct{ logLevel, logFormat string }

func (f *logFlags) addLogFlags(cmd *cobra.Command, defaultLevel string) {
	addChoiceFlag(cmd, &f.logLevel, "log-level", defaultLevel, "log this and worse", "info", "warn", "error")
	addChoiceFlag(cmd, &f.logFormat, "log-format", "text", "the log's format", "text", "json")
}

// logger writes to standard error. Without the flags, it writes warnings as text.
func (f *logFlags) logger(cmd *cobra.Command) *slog.Logger {
	options := &slog.HandlerOptions{Level: slog.LevelWarn}
	switch f.logLevel {
	case "info":
		options.Level = slog.LevelInfo
	case "error":
		options.Level = slog.LevelError
	}
	if f.logFormat == "json" {
		return slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), options))
	}
	return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), options))
}
