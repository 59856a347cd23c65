package dev.casewright.cli;

import dev.casewright.input.BadInputException;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.EnumSet;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code generate case}. */
@Command(name = "case", description = "Draws mysteries with exactly one solution, and keeps those that match a filter.")
final class GenerateCase implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    MiningFlags common = new MiningFlags();

    @Mixin
    CaseFlags flags = new CaseFlags();

    GenerateCase(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try {
            Mining mining = new Mining(common, CaseRecord.KIND, terminal);
            Workshop workshop = new Workshop(flags, terminal);
            return mining.run(
                    new CasePress(workshop.options(), mining.seed(), workshop.studio()),
                    flags.noStory ? EnumSet.of(View.BOARD, View.ANSWER) : EnumSet.of(View.BOARD),
                    new ModelVoice(workshop));
        } catch (BadInputException e) {
            throw CaseFlags.asTyped(e);
        }
    }

    private record ModelVoice(Workshop workshop) implements Mining.Voice {
        @Override
        public void before() {
            workshop.announce();
        }

        @Override
        public void after() {
            workshop.report();
        }

        @Override
        public String caveat() {
            return workshop.isFreeText()
                    ? "The model makes up new names on each run. To keep a case with its answer, use --show all or --json"
                    : "";
        }
    }
}
