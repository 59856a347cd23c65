package dev.casewright.mystery.solve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;
import dev.casewright.kinds.Examiner;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.report.Inquiry;
import dev.casewright.logic.report.Report;
import dev.casewright.mystery.casefile.CaseRecord;
import java.time.Duration;
import java.util.List;

/** Gives the logic engine's reports to {@code solve}. */
public final class CaseExaminer implements Examiner {

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public List<String> marks() {
        return List.of("categories", "clues");
    }

    @Override
    public Question read(Field entry) {
        return new Inquired(Inquiry.read(entry));
    }

    private record Inquired(Inquiry inquiry) implements Question {
        @Override
        public Question checking(Field answer) {
            return new Inquired(inquiry.checking(answer));
        }

        @Override
        public Findings examine(boolean withSteps, Duration limit) {
            return new Reported(inquiry.report(withSteps, Budget.of(limit)));
        }
    }

    private record Reported(Report report) implements Findings {
        @Override
        public ObjectNode json() {
            return report.json();
        }

        @Override
        public String text() {
            return report.text();
        }

        @Override
        public boolean passes() {
            return report.passes();
        }
    }
}
