package org.jflang.flang1.sema.body

messages LabelMessages "statement labels"
error repeatedLabel 97 (label: int) "label {label} is already on another statement"
error undefinedLabel 113 (label: int) "no statement has the label {label}"
error notABranchTarget (label: int) "label {label} is on a statement that cannot be jumped to"
error notAFormat (label: int) "label {label} is not on a FORMAT statement"
error jumpIntoConstruct (label: int, construct: string) "label {label} is inside {construct}, which cannot be entered by a jump"
error jumpOutOfConcurrent (label: int) "a jump to label {label} would leave a DO CONCURRENT loop"
error labelVariable (name: string) "'{name}' must be a scalar integer variable to hold a label"
warning hostFormat 113 (label: int) "no statement here has the label {label}, so the host's FORMAT is used"
