package dev.casewright.cli;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The kinds that {@code play} knows, and the way that each one's options reach it. */
final class Hosts {
    private final Map<Host, CommandSpec> options = new LinkedHashMap<>();

    Hosts() {
        ServiceLoader.load(Host.class).forEach(host -> options.put(host, CommandSpec.forAnnotatedObject(host)));
    }

    /** Adds each kind's options under a heading of their own, and those that kinds share just once, above these. */
    void offerIn(CommandSpec command) {
        options.forEach((host, own) -> {
            ArgGroupSpec.Builder group =
                    ArgGroupSpec.builder().validate(false).heading("%nFor the kind " + host.kind() + ":%n");
            for (OptionSpec option : own.options()) {
                if (kindsWith(option).size() == 1) {
                    group.addArg(option.toBuilder().build());
                } else if (command.findOption(option.longestName()) == null) {
                    command.addOption(
                            option.toBuilder().description(meanings(option)).build());
                }
            }
            if (!group.args().isEmpty()) {
                command.addArgGroup(group.build());
            }
        });
    }

    /** The first in the services file, if the field is absent. */
    Host named(Field kind) {
        List<Host> all = List.copyOf(options.keySet());
        return kind.isPresent() ? kind.choice("kind", all, Host::kind) : all.get(0);
    }

    /** Passes on an option that was typed, or refuses one that only other kinds have. */
    void hand(OptionSpec typed, Host host) {
        OptionSpec own = Objects.requireNonNull(options.get(host)).findOption(typed.longestName());
        List<String> kinds = kindsWith(typed);
        if (own != null) {
            own.setValue(typed.getValue());
        } else if (!kinds.isEmpty()) {
            throw new BadInputException(
                    typed.longestName(),
                    "is for the kind " + String.join(" or ", kinds) + ", and this game's kind is " + host.kind());
        }
    }

    /** Kinds that share an option need not share its default. */
    private String[] meanings(OptionSpec shared) {
        List<String> lines = new ArrayList<>();
        options.forEach((host, own) -> {
            OptionSpec option = own.findOption(shared.longestName());
            if (option != null) {
                lines.add("For " + host.kind() + ": " + String.join(" ", option.description()));
            }
        });
        return lines.toArray(String[]::new);
    }

    private List<String> kindsWith(OptionSpec option) {
        return options.entrySet().stream()
                .filter(entry -> entry.getValue().findOption(option.longestName()) != null)
                .map(entry -> entry.getKey().kind())
                .toList();
    }
}
