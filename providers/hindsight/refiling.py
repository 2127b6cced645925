from hermes_scope.providers.hindsight.document_migration import DocumentMigration as Refiler
from hermes_scope.providers.hindsight.document_migration import Transfer

__all__ = ["Refiler", "Transfer"]
