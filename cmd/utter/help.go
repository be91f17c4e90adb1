package main

const rootExample = `  # A first sentence, and why it came out so
  echo '(b / bark :A1 (d / dog :Definite Def))' > dog.penman
  utter realize dog.penman
  utter explain dog.penman

  # The same through Kafka, with the playground at http://127.0.0.1:8080
  utter up &
  utter publish dog.penman
  utter consume --count 1

  # Completion in this shell; there is zsh, fish and powershell too
  source <(utter completion bash)`
