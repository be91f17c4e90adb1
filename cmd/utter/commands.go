package main

import "github.com/spf13/cobra"

func commands() []*cobra.Command {
	return []*cobra.Command{
		newRealizeCommand(),
		newRunCommand(),
		newUpCommand(),
		newBrokerCommand(),
		newStageCommand(),
		newPublishCommand(),
		newConsumeCommand(),
		newReplayCommand(),
		newFailedCommand(),
		newEvalCommand(),
		newParseCommand(),
		newPinCommand(),
		newDeriveCommand(),
		newTrainCommand(),
		newExplainCommand(),
		newModelCommand(),
		newLMCommand(),
	}
}
