package dev.casewright.cli.play;

import dev.casewright.cli.console.Text;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A command as the help page has it. Each kind lists its own in an enum. */
public interface Usage {
    String name();

    Entry entry();

    /** The synonyms have spaces between them. */
    record Entry(String arguments, String meaning, String synonyms) {}

    default String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    default List<String> aliases() {
        return List.of((word() + " " + entry().synonyms()).strip().split(" "));
    }

    default boolean takesArguments() {
        return !entry().arguments().isEmpty();
    }

    static String help(Usage... commands) {
        return Text.table(Stream.of(commands)
                .map(command -> List.of(
                        (command.word() + " " + command.entry().arguments()).strip(),
                        command.entry().meaning()))
                .toList());
    }
}
