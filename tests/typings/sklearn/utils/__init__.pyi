from typing import Any

class Tags:
    requires_fit: bool
    input_tags: Any
    classifier_tags: Any
    transformer_tags: Any
