import { plain, segments } from "../look/fields";
import type { JobFields } from "../shell/kinds";

export const jobFields: JobFields = ({ grade = "any" }, change) =>
  segments("Grade", plain("any", "easy", "medium", "hard", "expert"), String(grade), (value) =>
    change(value === "any" ? {} : { grade: value }),
  );
