package org.jflang.flang1.sema.body

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages LabelMessages "statement labels"
error repeatedLabel 97 (label: int) "label {label} is already on another statement"  # 6.2.5
error undefinedLabel 113 (label: int) "no statement has the label {label}"  # C1174, C1175, C1206, C1209, C1215, C1232, C1240, C1243, C1246, C1251, C1536
error notABranchTarget (label: int) "label {label} is on a statement that cannot be jumped to"  # 11.2.1
error notAFormat (label: int) "label {label} is not on a FORMAT statement"  # C1232
error jumpIntoConstruct (label: int, construct: string) "label {label} is inside {construct}, which cannot be entered by a jump"  # C1037, C1041, 11.1.2.1
error jumpOutOfConcurrent (label: int) "a jump to label {label} would leave a DO CONCURRENT loop"  # C1142
error labelVariable (name: string) "'{name}' must be a scalar integer variable to hold a label"
warning hostFormat 113 (label: int) "no statement here has the label {label}, so the host's FORMAT is used"  # C1232
forgivable jumpOutOfConstruct (label: int, construct: string) "a jump to label {label} would leave {construct}"  # C1111, C1120
