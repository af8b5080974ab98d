// A bot's first call over gRPC. docs/api.md says how to generate the package arcplyv1.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	"google.golang.org/grpc"

	"bot/arcplyv1"
)

func main() {
	server := flag.String("server", "127.0.0.1:50051", "the address of the service")
	flag.Parse()
	connection, err := grpc.Dial(*server, grpc.WithInsecure()) // as every 1.x of gRPC spells it
	if err != nil {
		log.Fatal(err)
	}
	defer connection.Close()
	request := &arcplyv1.FindBestMoveRequest{Game: "connect4", Position: "4455"}
	answer, err := arcplyv1.NewGameServiceClient(connection).FindBestMove(context.Background(), request)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.BestMove, answer.Outcome)
}
