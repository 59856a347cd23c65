package dev.casewright.local.letters;

import dev.casewright.local.Chores;
import dev.casewright.local.HelpOption;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code casewright dead-letters} command. */
@Command(
        name = "casewright dead-letters",
        description = "Lists the records that a service gave up on, and sends them again.",
        sortOptions = false,
        subcommands = {Listing.class, Show.class, Replay.class})
public final class DeadLetters {
    @Mixin
    HelpOption help = new HelpOption();

    public static void main(String[] args) {
        // Kafka's client logs each failure that it also throws.
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "off");
        System.exit(Chores.run(new CommandLine(new DeadLetters()), args));
    }
}
