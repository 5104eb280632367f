package org.jflang.flang1.intrinsics;

import java.util.regex.Pattern;
import org.jflang.flang1.tables.CommonMessages;
import org.jflang.shared.ids.Position;

/** The standard intrinsics that Fortran 95 did not have. */
final class IntrinsicStandards {
  private static final Pattern IN_2003 =
      Pattern.compile(
          "command_argument_count|extends_type_of|get_command(_argument)?|get_environment_variable"
              + "|is_iostat_(end|eor)|move_alloc|new_line|same_type_as|selected_char_kind");
  private static final Pattern IN_2008 =
      Pattern.compile(
          "a(cos|sin|tan)h|atomic_(define|ref)|bessel_[jy][01n]|b[gl][et]|dshift[lr]|erf(c|c_scaled)?"
              + "|execute_command_line|findloc|(log_)?gamma|hypot|iall|iany|i?parity|image_index|is_contiguous"
              + "|[lu]cobound|leadz|trailz|mask[lr]|merge_bits|norm2|num_images|pop(cnt|par)|shift[alr]"
              + "|storage_size|this_image");
  private static final Pattern IN_2018 =
      Pattern.compile(
          "atomic_.*|co_.*|coshape|event_query|(failed|stopped)_images|get_team|image_status"
              + "|out_of_range|random_init|rank|reduce|team_number");
  private static final Pattern IN_2023 =
      Pattern.compile("(a?(cos|sin|tan)|atan2)(d|pi)|selected_logical_kind|split|tokenize");

  private IntrinsicStandards() {}

  static void note(CommonMessages messages, String name, @Position int position) {
    String feature = "the intrinsic '" + name + "'";
    if (IN_2003.matcher(name).matches()) {
      messages.fortran2003(position, feature);
    } else if (IN_2008.matcher(name).matches()) {
      messages.fortran2008(position, feature);
    } else if (IN_2018.matcher(name).matches()) {
      messages.fortran2018(position, feature);
    } else if (IN_2023.matcher(name).matches()) {
      messages.fortran2023(position, feature);
    }
  }
}
